import { SITE } from "#server/domain/site-name.ts";
import type { PrivacyProse } from "./shape.ts";

export const prose: PrivacyProse = {
  title: "Confidentialité",
  lead: `${SITE} n’a ni publicité ni mesure d’audience, et tout s’y lit sans compte. Voici ce que le site conserve, qui peut le voir et comment le reprendre.`,
  stored: {
    title: "Ce que le serveur conserve",
    lead: "Guère plus que ce que vous saisissez vous-même.",
    items: {
      account: {
        title: "Votre compte",
        text: "Votre adresse e-mail, votre nom, votre langue, votre fuseau horaire, votre date d’inscription et, le cas échéant, votre rôle d’administration ou de modération ou votre suspension. S’y ajoutent vos choix pour les e-mails, la page publique et le décompte de vos tasses, ainsi que l’image, la ville et la présentation que vous fournissez. Du mot de passe, nous ne gardons qu’une empreinte, impossible à relire. Une nouvelle adresse demandée est conservée un jour, le temps de la confirmer.",
      },
      sessions: {
        title: "Vos sessions",
        text: "Pour chaque connexion : son début, son échéance, le type de navigateur et de système, par exemple Firefox sur Android. Aucune adresse IP. Une session expire au plus tard après 30 jours d’inactivité.",
      },
      tokens: {
        title: "Vos jetons d’accès",
        text: "Si vous en créez : le nom de chacun, ses autorisations, ses quatre derniers caractères et ses dates de création, d’expiration et de dernière utilisation. Du jeton lui-même, seule une empreinte est conservée. Quiconque le détient peut utiliser votre journal dans les limites choisies, jusqu’à son expiration, sa révocation ou un changement de mot de passe. Un jeton expiré est supprimé après 30 jours.",
      },
      diary: {
        title: "Votre journal",
        text: "Vos fiches, vos paquets de café, votre matériel, vos recettes et vos photos. Les photos sont réencodées à leur arrivée, ce qui efface leur position GPS et leurs autres métadonnées. Celles qui ne rejoignent ni une fiche, ni un paquet, ni un café, ni votre page publique sont supprimées après 14 jours. De ce que vous supprimez, seuls l’identifiant et le type sont conservés, pour que vos autres appareils puissent le retirer aussi. Le compte rendu d’un import, qui en cite quelques lignes, est conservé un jour ; le fichier lui-même ne l’est pas. Pour que vous puissiez retirer un import, les valeurs qu’il a remplacées sont conservées 30 jours. Sa date et ses totaux restent tant qu’il subsiste un élément qu’il a ajouté, et au moins 30 jours. Si vous choisissez comment lire un tableau, ses en-têtes et vos choix sont conservés pour les 20 derniers tableaux.",
      },
      course: {
        title: "Votre progression dans le cours",
        text: "Les leçons terminées, vos 10 dernières réponses à chaque question et votre meilleur score à chaque test, avec leurs dates. Pour chaque étape d’un exercice : les valeurs du minuteur, ou la fiche, le paquet, l’arôme ou le café choisi. Personne d’autre n’y a accès, et vous pouvez tout effacer depuis votre relevé du cours.",
      },
      cafes: {
        title: "Votre activité sur la carte",
        text: "Vos notes, vos cafés enregistrés, vos listes et leurs remarques, vos réponses sur les cafés et les photos que vous y ajoutez, les cafés que vous proposez, les villes que vous demandez et les problèmes que vous signalez sur un café. Les décisions des administrateurs à leur sujet sont consignées.",
      },
      conversations: {
        title: "Vos commentaires",
        text: "Vos commentaires et vos réponses à ceux des autres, sur les cafés comme sur les recettes partagées, et les commentaires que vous avez trouvés utiles.",
      },
      recipes: {
        title: "Vos recettes partagées",
        text: "Une copie publique de chacune. Si vous la retirez, cette copie et ses commentaires sont conservés hors de vue jusqu’à ce que vous la republiiez ou supprimiez la recette. Son identifiant reste même après la suppression, lié à votre compte tant que celui-ci existe, pour que personne ne puisse s’approprier ses liens.",
      },
      notifications: {
        title: "Vos notifications",
        text: "Le sujet de chacune et le fait que vous l’ayez lue ou non, pendant 90 jours. Celles qui restent non lues après 10 minutes vous sont envoyées par e-mail, sauf si vous désactivez cet envoi sur la page des notifications ou par le lien de l’un de ces e-mails. Ils ne citent aucun commentaire et ne nomment aucun membre.",
      },
      moderation: {
        title: "Signalements, sourdines et modération",
        text: "Ce que vous signalez, avec votre motif, et les membres que vous mettez en sourdine. Un membre signalé ou mis en sourdine n’apprend pas par qui. Quand la modération masque, rétablit, efface ou maintient l’un de vos contenus, la décision est consignée avec votre compte, sans aucun de vos mots. Pendant les 7 jours qui suivent un effacement, vos nouvelles publications du même type lui sont aussi soumises. Une recette, une liste ou un profil effacé en garde la trace, et lui revient si vous le republiez.",
      },
      newsletter: {
        title: "La lettre d’information",
        text: "Si vous vous abonnez : votre adresse, votre langue, les dates de demande et de confirmation. Une adresse non confirmée est supprimée après 7 jours. Le désabonnement efface l’adresse et n’en laisse qu’une empreinte, avec votre langue et votre date d’abonnement, pour que les anciens liens de désabonnement fonctionnent encore si vous revenez.",
      },
      mail: {
        title: "Les e-mails",
        text: "Un message reste en file d’attente jusqu’à sa remise au service d’envoi du site, puis il est supprimé. Sans service d’envoi, il est conservé dans un fichier sur le serveur. Nous n’y ajoutons ni pixel ni lien de suivi. Demander un guide gratuit ne vous abonne à rien.",
      },
      abuse: {
        title: "Limites et journaux techniques",
        text: "Pour freiner les abus, les tentatives sont comptées pendant un jour au plus, sous une empreinte de votre adresse IP, de votre e-mail ou de votre compte. Le serveur consigne les pannes ; il ne consigne les requêtes et leurs adresses IP que si son exploitant active le débogage. L’hébergeur peut tenir ses propres journaux. Si votre compte est suspendu quand vous le supprimez ou changez son adresse, une empreinte de cette adresse est conservée 180 jours, et un nouveau compte qui l’utilise est suspendu d’emblée.",
      },
    },
  },
  readers: {
    title: "Qui peut le voir",
    lead: "Votre journal n’est que pour vous.",
    items: {
      everyone: {
        title: "Tout le monde",
        text: "Vos commentaires, y compris en réponse à d’autres, vos photos de cafés, vos recettes partagées et vos listes publiques, avec votre nom. Votre note d’un café entre dans sa moyenne, et s’affiche aussi à côté de vos commentaires sur ce café. Vos réponses sur les cafés n’apparaissent que dans un décompte daté, et vos votes « Utile » que dans un total. Les membres peuvent enregistrer une copie d’une recette que vous partagez, sans vos remarques privées. Les identifiants présents dans ces pages révèlent quand votre compte, une recette ou une liste ont été créés. Votre adresse e-mail n’apparaît jamais.",
      },
      page: {
        title: "Les visiteurs de votre page publique",
        text: "Elle reste désactivée tant que vous ne l’activez pas. Elle montre alors à tous votre nom, vos publications, les cafés ajoutés sur votre proposition et, le cas échéant, votre image, votre ville et votre présentation. Si vous la désactivez, vos publications restent à leur place, sous votre nom.",
      },
      lists: {
        title: "Les lecteurs de vos listes",
        text: "Une liste de cafés reste privée tant que vous ne la partagez pas par lien et ne la rendez pas publique. Quiconque a le lien, ou tout le monde si elle est publique, voit alors votre nom et toutes ses remarques, et peut en télécharger une copie. Vos cafés enregistrés restent toujours privés.",
      },
      brews: {
        title: "Les lecteurs d’une recette partagée",
        text: "Vos fiches, anciennes comprises, ne comptent dans le nombre de membres qui l’ont préparée et dans leur note moyenne que si vous activez « Compter mes tasses de recettes partagées ». Chaque chiffre demande au moins trois membres et ne montre aucun nom, mais en suivant son évolution, on pourrait estimer la note d’un membre.",
      },
      moderators: {
        title: "La modération",
        text: "Ce que les membres ont publié, même une fois masqué, et les motifs des signalements, mais pas leurs auteurs. Une liste partagée par lien ne lui parvient que tant qu’elle est signalée ou masquée. Elle ne voit ni adresse e-mail, ni liste privée, ni journal.",
      },
      admins: {
        title: "Les administrateurs",
        text: "Tout ce que voit la modération, ainsi que le nom et l’adresse e-mail des membres, les propositions, les demandes de villes, les réponses, les problèmes signalés sur les cafés, l’historique des décisions et la liste des abonnés. Ils voient aussi le nombre de membres et de contributions, calculé sans lire aucun journal ni enregistrer les visites. Ils ne peuvent ni lire les journaux de café ni en voir les photos : le site ne leur en donne aucun moyen.",
      },
      operator: {
        title: "L’exploitant du serveur",
        text: `Il détient la base de données, les photos et les sauvegardes, que ${SITE} ne chiffre pas. Comme sur la plupart des sites, vous lui confiez ces fichiers.`,
      },
    },
  },
  browser: {
    title: "Ce que garde votre navigateur",
    lead: "Rien de tout cela ne vous suit sur d’autres sites.",
    items: {
      cookies: {
        title: "Deux cookies",
        text: "beanbelt_session maintient votre connexion, jusqu’à la fermeture du navigateur sauf si vous cochez « Se souvenir de moi ». i18next retient pendant un an la langue que vous choisissez.",
      },
      local: {
        title: "Le stockage local",
        text: "Votre langue et votre thème, le son et l’unité de température du minuteur, la préparation en cours, vos derniers réglages pour chaque recette, les recettes que vous écrivez sans compte, et le fait que vous avez fermé un message de la carte. Ce que vous avez saisi sans l’envoyer, comme une entrée du journal, un commentaire, une liste, un signalement ou une proposition, y reste aussi, jusqu’à votre déconnexion. Il en va de même de votre nom, de votre adresse e-mail, de votre fuseau horaire, de votre rôle, des identifiants des membres mis en sourdine et des photos en attente d’envoi, pour que vous puissiez écrire hors ligne. Votre navigateur garde aussi une copie des guides à lire hors ligne, sans rien de personnel. Si vous vous déconnectez sans réseau, une note le rappelle jusqu’à ce que le serveur en soit informé.",
      },
      diary: {
        title: "Une copie de votre journal",
        text: "Tant que votre session est ouverte, vos fiches, vos paquets, votre matériel et vos recettes sont conservés dans ce navigateur, pour rester utilisables hors ligne. Les photos enregistrées ne le sont pas. Cette copie est effacée à votre déconnexion, ou dès que le site constate que votre session a pris fin. La hauteur de la rubrique du jour est aussi conservée, jusqu’à votre déconnexion.",
      },
      course: {
        title: "Le cours",
        text: "Votre progression, l’exercice en cours et la cafetière choisie. Sans compte, la progression reste dans le navigateur, puis rejoint votre compte à la connexion. La copie d’un membre est effacée à sa déconnexion.",
      },
      tab: {
        title: "Jusqu’à la fermeture de l’onglet",
        text: "Votre progression dans les quiz, les révisions et les tests, et votre position de lecture sur chaque page.",
      },
    },
  },
  thirdParties: {
    title: "Les tiers que contacte votre navigateur",
    lead: "Polices, illustrations et scripts viennent tous de ce site. Pas le fond de carte.",
    items: {
      map: {
        title: "Le fournisseur de la carte",
        text: "Quand une carte s’affiche, votre navigateur la demande à ce fournisseur, qui voit votre adresse IP, le nom de ce site et la zone que vous regardez.",
      },
      directions: {
        title: "Google Maps",
        text: "Seulement si vous suivez un lien d’itinéraire, qui contient la position du café et non la vôtre. De même, les autres liens externes ne contactent personne tant que vous ne les suivez pas.",
      },
      location: {
        title: "Votre position",
        text: "Nous ne la demandons que si vous cherchez des cafés autour de vous. Les distances sont calculées dans votre navigateur, que votre position ne quitte jamais. Si la carte se déplace vers vous, son fournisseur voit cette zone comme n’importe quelle autre.",
      },
    },
  },
  mapHosts: "Sur ce site, la carte provient de :",
  mapbox:
    "Le script de Mapbox lui signale aussi l’usage de la carte, avec un identifiant aléatoire conservé dans le stockage local.",
  choices: {
    title: "Reprendre vos données",
    lead: "Vous n’avez rien à demander à personne.",
    items: {
      download: {
        title: "Tout télécharger",
        text: "La page de votre compte vous remet un fichier zip avec votre compte, votre page publique et son image, votre activité, vos listes, recettes partagées, votes, signalements, sourdines et notifications, votre progression dans le cours, vos photos de cafés, votre journal et ses photos, dans des formats lisibles par d’autres logiciels.",
      },
      deletion: {
        title: "Supprimer votre compte",
        text: "Journal, photos, progression dans le cours, page publique, commentaires, votes, notes, réponses, cafés enregistrés, listes, signalements, sourdines, notifications, demandes et propositions sont effacés sur-le-champ, de même que vos recettes partagées et tous leurs commentaires. Ailleurs, ce que d’autres membres vous ont répondu reste. Leurs copies de vos recettes et les identifiants de ces recettes restent aussi, sans lien avec vous. Les cafés acceptés sur votre proposition restent, sans votre nom, et l’historique des administrateurs garde ses décisions, sans votre nom mais avec celui d’un café refusé. La lettre d’information est indépendante : chaque numéro contient un lien de désabonnement.",
      },
      backups: {
        title: "Les sauvegardes",
        text: "Une sauvegarde contient toute la base de données et les photos. Ce que vous supprimez subsiste dans les sauvegardes antérieures, jusqu’à ce que l’exploitant du site les détruise.",
      },
    },
  },
  onward: {
    title: "Vous gardez la main",
    text: "Passez votre compte en revue, ou retournez à votre café.",
  },
};
