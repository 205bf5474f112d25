extension Stylesheet {
  static let catalog: String = [browsing, productPage, productEditor].joined(separator: "\n")

  private static let browsing: String = """
    .browse { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--gap);
      align-items: center; }
    .browse summary { width: fit-content; padding-block: .4rem; font-size: .925rem; }
    .browse details[open] > summary { margin-bottom: .25rem; }
    .search { display: flex; gap: .5rem; }
    .filters { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: var(--gap); align-items: start; }
    .filters > :is(.check, .button) { min-height: 2.75rem; margin-top: 1.6rem; }
    .filters > .button { grid-column: 1 / -1; margin-top: 0; }
    .chips { display: flex; flex-wrap: wrap; gap: .4rem; }
    .chips a { padding: .35rem .9rem; border: 1px solid var(--line); border-radius: 2rem; background: var(--surface);
      color: inherit; font-size: .925rem; text-decoration: none; overflow-wrap: anywhere; }
    .chips a:hover { border-color: var(--edge); }
    .chips a[aria-current] { border-color: var(--text); background: var(--text); color: var(--page); }
    .products { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1.5rem 1rem; padding: 0;
      list-style: none; }
    .products a { position: relative; display: grid; gap: .1rem; color: inherit; text-decoration: none;
      overflow-wrap: anywhere; }
    .products strong { font-weight: 600; line-height: 1.3; }
    .products a:hover strong { text-decoration: underline; text-underline-offset: .2em; }
    .products img, .gallery img { width: 100%; height: auto; aspect-ratio: 1; border-radius: var(--radius);
      background: var(--sunken); object-fit: cover; }
    .products img { margin-bottom: .6rem; }
    .products .badge { position: absolute; top: .6rem; left: .6rem; }
    .products .badge.neutral { background: var(--surface); color: var(--text); }
    .price s { margin-left: .2em; color: var(--muted); font-size: .9em; font-weight: 400; }
    @media (min-width: 40rem) { .products { grid-template-columns: repeat(3, minmax(0, 1fr)); } }
    @media (min-width: 56rem) {
      .browse { grid-template-columns: minmax(0, 1fr) 24rem; row-gap: 1.25rem; }
      .browse .chips { grid-area: 2 / 1; min-height: 2.2rem; }
      .browse details { grid-area: 2 / 2; align-self: start; }
      .browse details[open] { grid-area: 3 / 1 / auto / -1; }
      .browse summary { margin-left: auto; }
      .browse details[open] > summary { position: absolute; top: 4rem; right: 0; }
      .filters { grid-template-columns: repeat(3, minmax(0, 1fr)) auto 8rem; }
      .filters > .button { grid-column: auto; margin-top: 1.6rem; }
      .products { grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 2.25rem 1.5rem; }
    }
    """

  private static let productPage: String = """
    .product { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.5rem; align-items: start; }
    .product a.hint { align-self: start; margin-bottom: -.5rem; }
    .product .prose { margin-top: .5rem; padding-top: 1.25rem; border-top: 1px solid var(--line); }
    .gallery { display: flex; gap: var(--gap); overflow-x: auto; scroll-snap-type: x mandatory; }
    .gallery img { flex: none; object-fit: contain; scroll-snap-align: center; scroll-margin-top: 10rem; }
    .offer { display: flex; flex-wrap: wrap; align-items: center; gap: .75rem; font-size: 1.4rem; font-weight: 600; }
    .choice:has(:disabled) { border-color: var(--line); color: var(--muted); cursor: not-allowed; }
    .buy .button { flex: 1; }
    @media (min-width: 56rem) { .product { grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); gap: 3.5rem; } }
    """

  private static let productEditor: String = """
    .named { display: flex; align-items: center; gap: .75rem; min-width: 9rem; color: inherit; font-weight: 600;
      text-decoration: none; white-space: normal; }
    .named img { flex: none; }
    .finder .field { flex: 1000 1 16rem; }
    .finder > div { flex-grow: 1; }
    .actions { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; }
    .cells { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: .75rem; }
    .variant { padding-top: var(--gap); border-top: 1px solid var(--line); }
    .variant > legend { float: left; width: 100%; font-size: 1rem; }
    .variant > legend + * { clear: both; }
    .variant .check { font-size: .875rem; }
    .stock { display: grid; grid-template-columns: minmax(0, 1fr); gap: .6rem; }
    .stock .inline input[type=number] { width: 100%; }
    .stock .field:has(.check) { flex-basis: 100%; }
    .photos { display: grid; grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr)); gap: .75rem; padding: 0;
      list-style: none; }
    .photos img { display: block; width: 100%; height: auto; aspect-ratio: 1; }
    .photos .inline { gap: 0 .6rem; }
    .photos .button.link.small, .stock .button.link.small { padding-inline: 0; }
    .wrapping { min-width: 14rem; white-space: normal; }
    progress { display: block; width: 100%; height: 1.5rem; accent-color: var(--accent); }
    @media (min-width: 72rem) { .cells { grid-template-columns: repeat(4, minmax(0, 1fr)); } }
    """
}
