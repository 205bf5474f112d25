extension Stylesheet {
  static let catalog: String = [browsing, productPage, productEditor].joined(separator: "\n")

  private static let browsing: String = """
    .intro { display: grid; gap: .75rem; }
    .intro .prose { color: var(--muted); }
    .facets { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: .75rem 1.5rem;
      padding-block: .75rem; border-block: 1px solid var(--line); font-size: .925rem; }
    .facets > .filters { display: flex; flex: 1 1 30rem; gap: 1.25rem; min-width: 0; overflow-x: auto; }
    .facets details > summary { margin: 0; padding-block: .5rem; font-weight: 500; white-space: nowrap;
      outline-offset: -2px; }
    .facets .sheet { inset: 100% 0 auto; gap: var(--gap); padding: 1.25rem; }
    .facets .values { display: grid; grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr)); gap: .6rem 1rem;
      max-height: 50vh; padding: 2px; overflow-y: auto; }
    .facets .check { font-size: inherit; overflow-wrap: anywhere; }
    .facets .check input { flex: none; }
    .facets .sheet .button { justify-self: start; }
    .sorting { display: flex; flex: 1 1 auto; align-items: center; justify-content: space-between; gap: .75rem; }
    .sorting .field { flex-direction: row; align-items: center; gap: .5rem; margin-left: auto; }
    .sorting :is(label, .hint) { font-weight: 400; white-space: nowrap; }
    .sorting select { min-height: 2.25rem; padding-block: .25rem; }
    .chips { display: flex; flex-wrap: wrap; gap: .4rem; }
    .chips a { padding: .35rem .9rem; border: 1px solid var(--line); border-radius: 2rem; background: var(--surface);
      color: inherit; font-size: .925rem; text-decoration: none; overflow-wrap: anywhere; }
    .chips a:hover { border-color: var(--edge); }
    .chips a[aria-current] { border-color: var(--text); background: var(--text); color: var(--page); }
    .products { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1.5rem 1rem; padding: 0;
      list-style: none; }
    .products a { position: relative; display: grid; gap: .1rem; color: inherit; text-decoration: none;
      overflow-wrap: anywhere; }
    .products strong { font-family: var(--heading-font); font-weight: 600; line-height: 1.3; }
    .products .price { font-size: .95rem; }
    .products a:hover strong { text-decoration: underline; text-underline-offset: .2em; }
    .products img, .gallery img { width: 100%; height: auto; aspect-ratio: var(--shape);
      border-radius: var(--radius); background: var(--sunken); object-fit: var(--fit);
      object-position: 50% var(--focus); }
    .products img { margin-bottom: .6rem; }
    .products .badge { position: absolute; top: .6rem; left: .6rem; }
    .products .badge.neutral { background: var(--surface); color: var(--text); }
    .price s { margin-left: .2em; color: var(--muted); font-size: .9em; font-weight: 400; }
    .products.groups { grid-template-columns: repeat(auto-fit, minmax(max(9rem, 21%), 1fr)); max-width: 100%; }
    .products.groups li { max-width: 28rem; }
    .products.groups strong { font-size: 1.15rem; }
    @media (min-width: 56rem) {
      .sorting { flex-grow: 0; }
      .products { grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 2.25rem 1.5rem; }
    }
    """

  private static let productPage: String = """
    .product { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.5rem; align-items: start; }
    .product > .stack { gap: 1.25rem; }
    .vendor { margin-bottom: .4rem; color: var(--muted); font-size: .8rem; letter-spacing: .1em;
      text-transform: uppercase; }
    .gallery { display: flex; gap: .75rem; overflow-x: auto; scroll-snap-type: x mandatory; }
    .gallery a { flex: 0 0 88%; cursor: zoom-in; scroll-snap-align: start; outline-offset: -2px; }
    .gallery a:only-child { flex-basis: 100%; }
    .gallery img { display: block; max-height: 90vh; aspect-ratio: auto var(--shape); object-fit: contain;
      object-position: center; }
    .zoom { width: 100%; max-width: none; height: 100%; max-height: none; padding: 0; border: 0;
      background: var(--page); }
    .zoom img { display: block; width: min(200%, 100rem); max-width: none; margin: auto; cursor: zoom-out; }
    .zoom .button { position: fixed; top: 1rem; right: 1.5rem; }
    .offer { display: flex; flex-wrap: wrap; align-items: center; gap: .75rem; font-size: 1.3rem; font-weight: 500; }
    .picker { display: flex; flex-wrap: wrap; gap: .5rem; }
    .picker p { flex-basis: 100%; font-size: .875rem; }
    .picker a { position: relative; min-width: 3rem; padding: .55rem 1rem; border: 1px solid var(--edge);
      border-radius: var(--radius-button); color: inherit; text-align: center; text-decoration: none; }
    .picker a.gone { border-style: dashed; color: var(--muted); text-decoration: line-through; }
    .picker a[aria-current] { border-color: var(--text); background: var(--text); color: var(--page); }
    .buy .button { flex: 1; }
    .facts div { display: grid; grid-template-columns: 8rem minmax(0, 1fr); gap: var(--gap); padding-block: .6rem;
      border-top: 1px solid var(--line); font-size: .925rem; }
    .facts dt { color: var(--muted); }
    @media (min-width: 56rem) {
      .product { grid-template-columns: minmax(0, 7fr) minmax(0, 5fr); gap: 4rem; }
      .product > .stack { position: sticky; top: 2rem; }
      .gallery { display: grid; grid-template-columns: 1fr 1fr; }
      .gallery a:first-child { grid-column: 1 / -1; }
    }
    """

  private static let productEditor: String = """
    .named { display: flex; align-items: center; gap: .75rem; min-width: 9rem; color: inherit; font-weight: 600;
      text-decoration: none; white-space: normal; }
    .named img { flex: none; }
    .finder .field { flex: 1000 1 16rem; }
    .finder > div { flex-grow: 1; }
    @media (min-width: 56rem) {
      .finder > .field { flex-basis: 12rem; }
      .finder > div:not(.field) { max-width: 16rem; }
    }
    .actions { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; }
    .cells { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: .75rem; }
    .variant { padding-top: var(--gap); border-top: 1px solid var(--line); }
    .cells + .heading .check { font-size: .875rem; }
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
