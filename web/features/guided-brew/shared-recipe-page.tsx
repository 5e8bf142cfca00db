import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { tidied } from "#server/domain/diary/fields.ts";
import { type Recipe, RECIPE_FIELDS } from "#server/domain/diary/recipe.ts";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { sharedTimerId } from "#web/lib/diary/setup.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { ChipLink } from "#web/ui/chip.ts";
import { AuthorName } from "#web/ui/community/author-name.tsx";
import { Conversation } from "#web/ui/community/conversation/conversation.tsx";
import { MemberText } from "#web/ui/community/member-text.tsx";
import { ReportButton } from "#web/ui/community/report-button.tsx";
import { CopyLinkButton } from "#web/ui/copy-link-button.tsx";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { useBrewStore } from "./clock/use-brew.ts";
import { ownGuide } from "./guide.ts";
import { GuidedBrew } from "./guided-brew.tsx";
import { Brews } from "./shared/brews.tsx";
import { CopyButton } from "./shared/copy-button.tsx";
import { Credit } from "./shared/credit.tsx";
import { describe } from "./shared/describe.ts";
import { type SharedRecipeFragment, SharedRecipePageDocument } from "./shared/shared.generated.ts";

interface Data extends PageData {
  id: string;
  headings: GuidedBrewProse["headings"];
  /** Null unless it is public. */
  shared: SharedRecipeFragment | null;
}

export const page = definePage({
  namespaces: ["brew", "recipes", "conversation"],
  load,
  Component: SharedRecipePage,
});

const recipeOf = (shared: SharedRecipeFragment): Recipe => tidied(RECIPE_FIELDS, shared);

async function load(context: LoadContext): Promise<Data> {
  const { params, locale, query, i18n } = context;
  const id = params.recipeId ?? "";
  const [{ sharedRecipe: shared }, { headings }] = await Promise.all([
    query(SharedRecipePageDocument, { id }),
    loadProse("guided-brew", locale),
  ]);
  if (shared) return { meta: describe(shared, recipeOf(shared), context), id, headings, shared };
  const [title, description] = [i18n.t("notFound.title"), i18n.t("missing", { ns: "recipes" })];
  return { meta: { status: 404, title, description }, id, headings, shared };
}

function SharedRecipePage({ shared, ...data }: Data): ReactNode {
  return shared ? <Found key={data.id} {...data} shared={shared} /> : <Missing {...data} />;
}

function Found({ id, headings, shared }: Data & { shared: SharedRecipeFragment }): ReactNode {
  const { t } = useTranslation(["recipes", "conversation"]);
  const { author, brewer, notes, original } = shared;
  const [authorId, language] = [author?.id ?? "", shared.language ?? undefined];
  const guide = useMemo(
    () => ({ ...ownGuide(sharedTimerId(id), recipeOf(shared)), language }),
    [id, shared, language],
  );

  const lead = (
    <>
      <Cluster columnGap={4} overflowWrap="anywhere">
        <p>
          <styled.span color="muted" marginRight={1}>
            {t("by")}
          </styled.span>{" "}
          {author && <AuthorName author={author} />}
        </p>
        {brewer && (
          <ChipLink to={paths.recipesFor(brewer)} rel="nofollow">
            <styled.span srOnly>{t("brewer")}</styled.span> <bdi>{brewer}</bdi>
          </ChipLink>
        )}
      </Cluster>
      {original && <Credit original={original} />}
      {notes && <MemberText text={notes} lang={language} textStyle="lead" />}
    </>
  );
  return (
    <>
      <GuidedBrew
        guide={guide}
        headings={headings}
        parent={{ path: paths.sharedRecipes, name: t("title") }}
        lead={lead}
      >
        <Cluster marginTop={2}>
          <CopyButton id={id} authorId={authorId} recipe={recipeOf(shared)} />
          <CopyLinkButton path={paths.sharedRecipe(id)} />
          <ReportButton kind="RECIPE" id={id} authorId={authorId} />
        </Cluster>
      </GuidedBrew>
      <Band as="div" _print={{ display: "none" }}>
        <Container
          display="grid"
          gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "minmax(0, 1fr) minmax(0, 22rem)" }}
          alignItems="start"
          gap={{ base: 10, lg: 20 }}
        >
          <styled.div order={{ md: 1 }}>
            <Brews shared={shared} />
          </styled.div>
          <Column as="section">
            <styled.h2 textStyle="heading">{t("conversation:title")}</styled.h2>
            <Conversation subject={{ recipeId: id }} firstPage={shared.threads} />
          </Column>
        </Container>
      </Band>
    </>
  );
}

/** A brew that is under way has its own copy of the recipe, and runs to its end. */
function Missing({ id, meta, headings }: Omit<Data, "shared">): ReactNode {
  const { t } = useTranslation("recipes");
  const [brew] = useBrewStore(sharedTimerId(id));
  if (brew?.own) {
    return (
      <GuidedBrew guide={ownGuide(sharedTimerId(id), brew.own)} headings={headings} lead={false}>
        <Notice>{t("goneWhileBrewing")}</Notice>
      </GuidedBrew>
    );
  }
  return (
    <DeadEnd eyebrow="404" title={meta.title} message={meta.description}>
      <ButtonLink to={paths.sharedRecipes} variant="outline">
        {t("browse.clear")}
      </ButtonLink>
    </DeadEnd>
  );
}
