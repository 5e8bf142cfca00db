import { Component, type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { showToast } from "#web/lib/toasts.ts";

interface Props {
  /** Shown while it loads. */
  fallback?: ReactNode;
  /** Undoes whatever opened it, so that the page is as it was. */
  onFail?: () => void;
  children: ReactNode;
}

/**
 * Goes around whatever is imported with `lazy`. If that cannot be fetched, for want of a connection
 * or because a new release has replaced it, the reader is told and the rest of the page stays.
 */
export function OnDemand({ fallback, onFail, children }: Props): ReactNode {
  const { t } = useTranslation();

  function fail(): void {
    showToast({ tone: "error", title: t("errors.title"), description: t("errors.partFailed") });
    onFail?.();
  }

  return (
    <Boundary onError={fail}>
      <Suspense fallback={fallback}>{children}</Suspense>
    </Boundary>
  );
}

/** React has no hook for this. */
class Boundary extends Component<{ onError: () => void; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): Boundary["state"] {
    return { hasFailed: true };
  }

  override componentDidCatch(): void {
    this.props.onError();
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
