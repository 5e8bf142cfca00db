import { SITE } from "#server/domain/site-name.ts";
import type { PrivacyProse } from "./shape.ts";

export const prose: PrivacyProse = {
  title: "Privacy",
  lead: `${SITE} has no advertising and no analytics, and you can read all of it without an account. Here is what it keeps, who can see it and how to take it back.`,
  stored: {
    title: "What the server stores",
    lead: "Little more than what you type in yourself.",
    items: {
      account: {
        title: "Your account",
        text: "Your email address, name, language and time zone, the date you joined, and whether you are an admin, a moderator or suspended. Also your choices about mail, your public page and counting your cups, and any picture, home city and introduction that you add. Your password is kept only as a hash, which cannot be read back. A new address that you ask for is held for a day, until you confirm it.",
      },
      sessions: {
        title: "Your sessions",
        text: "For each login: when it began, when it expires, and the kind of browser and system, such as Firefox on Android. No IP address. A session expires after 30 days without use, at the latest.",
      },
      tokens: {
        title: "Your access tokens",
        text: "If you make any: each one’s name, permissions and last four characters, when it was made, when it expires and when it was last used. The token itself is kept only as a hash. Whoever holds it can use your diary as far as you allowed, until it expires, you revoke it or your password changes. An expired token is removed after 30 days.",
      },
      diary: {
        title: "Your diary",
        text: "Your entries, bags of beans, gear, recipes and photos. Photos are re-encoded on arrival, which removes their GPS position and other metadata. One that never joins an entry, a bag, a café or your public page is removed after 14 days. Of what you delete, only its ID and its kind are kept, so that your other devices can remove it too. An import’s report, which quotes a few of its rows, is kept for a day; the file itself is not kept. So that you can undo an import, the values that it replaced are kept for 30 days. Its date and counts stay for as long as any record that it added, and for at least 30 days. If you choose how a sheet is read, its headers and your choices are kept for your last 20 such sheets.",
      },
      course: {
        title: "Your progress in the course",
        text: "The lessons you finish, your last 10 answers to each question and your best score in each test, with their dates. For each step of an exercise: the timer’s figures, or the entry, bag, flavor or café that you chose. Only you can see it, and “Start the course over,” on your course record, erases it.",
      },
      cafes: {
        title: "What you do on the café map",
        text: "Your ratings, saved cafés and lists with their notes, your answers about cafés and the photos you add to them, the cafés you suggest and the cities you ask for, and the problems you report with a café. What admins decide about them is logged.",
      },
      conversations: {
        title: "Your comments",
        text: "Your comments and replies, on cafés and on shared recipes, and which comments you found helpful.",
      },
      recipes: {
        title: "Recipes that you share",
        text: "A public copy of each. If you withdraw it, the copy and its comments are kept out of sight until you publish it again or delete the recipe. Its ID is kept even after deletion, linked to your account for as long as that exists, so that nobody else can take over its links.",
      },
      notifications: {
        title: "Your notifications",
        text: "What each is about and whether you have read it, for 90 days. Those still unread after 10 minutes are mailed to you, unless you turn that off beside your notifications or from the link in any such mail. These mails quote no comment and name no member.",
      },
      moderation: {
        title: "Reports, mutes and moderation",
        text: "What you report, with your reason, and whom you mute. Neither a reported nor a muted member is told who did it. When a moderator hides, restores or erases something of yours, or lets it stand, that is logged with your account and none of your words. For 7 days after an erasure, new things of that kind that you publish go to the moderators too. An erased recipe, list or profile stays marked, and goes back to them if you publish it again.",
      },
      newsletter: {
        title: "The newsletter",
        text: "If you subscribe: your address, your language and the dates you asked and confirmed. An unconfirmed address is removed after 7 days. Unsubscribing erases the address and leaves a hash of it with your language and subscription date, so that old unsubscribe links still work if you return.",
      },
      mail: {
        title: "Mail",
        text: "A message waits in a queue until it is handed to the site’s mail provider, and is then removed. A site without a provider keeps it as a file on the server. Mail has no tracking pixel or tracked link of ours. Asking for a free guide subscribes you to nothing.",
      },
      abuse: {
        title: "Limits and logs",
        text: "To slow down abuse, attempts are counted for up to a day under a hash of your IP address, email address or account. The server logs failures, and logs requests with their IP addresses only if its operator turns on debugging. A hosting provider may keep logs of its own. If your account is suspended when you delete it or change its address, a hash of that address is kept for 180 days, and a new account with it starts suspended.",
      },
    },
  },
  readers: {
    title: "Who can see it",
    lead: "Your diary is for you alone.",
    items: {
      everyone: {
        title: "Everyone",
        text: "Your comments, replies, photos of cafés, shared recipes and public lists, with your name. Your rating of a café counts toward its average, and also shows beside your comments on it. Your answers show only as a count with a date, and your “Helpful” votes only as a count. Members can save their own copy of a recipe that you share, which leaves out your private notes. The IDs in these pages reveal when you joined and when you created a recipe or a list. Your email address is never shown.",
      },
      page: {
        title: "Visitors to your public page",
        text: "It is off until you turn it on. It then shows anyone your name, any picture, home city and introduction, what you have published, and the cafés added at your suggestion. Turning it off leaves what you have published where it is, under your name.",
      },
      lists: {
        title: "Readers of your lists",
        text: "A list of cafés is private until you share it by link or make it public. Whoever has the link, or everyone if it is public, then sees your name and all its notes, and can download a copy to keep. Your saved cafés are always private.",
      },
      brews: {
        title: "Readers of a shared recipe",
        text: "Only if you turn on “Count my cups of shared recipes” do your diary’s entries, past ones too, count toward how many members brewed it and their average rating. Each figure needs at least three members and shows no name, but someone who watches it change could estimate one member’s rating.",
      },
      moderators: {
        title: "Moderators",
        text: "What members have published, even once it is hidden, and the reasons given in reports, but not who reported. A list shared by link comes to them only while it is reported or hidden. They see no email address, private list or diary.",
      },
      admins: {
        title: "Admins",
        text: "All that moderators see, and members’ names and email addresses, suggestions, requests for cities, answers, problems reported with cafés, the log of decisions and the newsletter’s subscribers. They also see totals of members and of what they contribute, which draw on no diary and no record of visits. Admins cannot read diaries or see their photos: the site gives them no way to.",
      },
      operator: {
        title: "Whoever runs the server",
        text: `They hold the database, the photos and the backups, which ${SITE} does not encrypt. As on most sites, you are trusting them with those files.`,
      },
    },
  },
  browser: {
    title: "What your browser keeps",
    lead: "Nothing here follows you to other sites.",
    items: {
      cookies: {
        title: "Two cookies",
        text: "beanbelt_session keeps you logged in, until you close the browser unless you choose “Remember me.” i18next remembers the language you pick, for a year.",
      },
      local: {
        title: "Local storage",
        text: "Your language and theme, the timer’s sound and temperature scale, any brew under way, what you last set each recipe to, the recipes you write without an account, and a map notice you have dismissed. Whatever you have typed and not sent yet, such as a diary entry, a comment, a list, a report or a suggestion, is kept here too, until you log out. So are your name, email address, time zone and role, the IDs of the members you have muted, and any photos waiting to be sent, so that you can write with no connection. Your browser also keeps a copy of the guides for use offline, with nothing personal in it. If you log out with no connection, a note of that stays until the server has been told.",
      },
      diary: {
        title: "A copy of your diary",
        text: "While you are logged in, your entries, bags, gear and recipes are kept in this browser, so that they work with no connection. Saved photos are not. The copy is removed when you log out, or as soon as the site finds that your session has ended. The height of Today is kept too, until you log out.",
      },
      course: {
        title: "Course progress",
        text: "Your progress in the course, the exercise under way and the brewer you chose for it. A visitor’s progress stays in the browser and joins their account at login. A member’s copy is removed when they log out.",
      },
      tab: {
        title: "Until you close the tab",
        text: "Your progress in the quizzes, practice and tests, and how far you had scrolled on each page.",
      },
    },
  },
  thirdParties: {
    title: "Who else your browser contacts",
    lead: "Fonts, illustrations and scripts all come from this site. The map does not.",
    items: {
      map: {
        title: "The map’s provider",
        text: "When a map is on screen, your browser fetches it from the provider, which sees your IP address, this site’s name and the area you are looking at.",
      },
      directions: {
        title: "Google Maps",
        text: "Only if you follow a directions link, which carries the café’s position and not yours. Other outside links, likewise, contact nobody until you follow them.",
      },
      location: {
        title: "Your location",
        text: "We ask for it only when you look for cafés near you. Distances are worked out in your browser, and your position never leaves it. If the map moves to where you are, its provider sees that area like any other.",
      },
    },
  },
  mapHosts: "On this site, the map comes from:",
  mapbox:
    "Mapbox’s script also reports map use to Mapbox, with a random identifier that it keeps in local storage.",
  choices: {
    title: "Taking it back",
    lead: "You do not have to ask anyone.",
    items: {
      download: {
        title: "Download everything",
        text: "Your account page gives you one zip file with your account, public page and picture, your activity, lists, shared recipes, votes, reports, mutes and notifications, your progress in the course, your photos of cafés, and your diary and its photos, in formats that other programs can read.",
      },
      deletion: {
        title: "Delete your account",
        text: "This removes your diary, photos, course progress, public page, comments, votes, ratings, answers, saved cafés, lists, reports, mutes, notifications, requests and suggestions at once, and your shared recipes with all the comments on them. Elsewhere, other members’ replies to you stay. So do the copies that they saved of your recipes, and those recipes’ IDs, with no link to you. Cafés approved from your suggestions stay, without your name, and the admins’ log keeps its decisions, without your name but with that of a café that was turned down. The newsletter is separate: every issue has a link to unsubscribe.",
      },
      backups: {
        title: "Backups",
        text: "A backup holds the whole database and the photos. What you delete remains in earlier backups until the site’s operator discards them.",
      },
    },
  },
  onward: {
    title: "It is all in your hands",
    text: "Review your account, or get back to the coffee.",
  },
};
