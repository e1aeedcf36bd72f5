// A kind's board is bundled apart from the pages, and imports their Preact from here.
export { Fragment, jsx, jsxs } from 'preact/jsx-runtime';
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
