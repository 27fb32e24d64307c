async (address) => {
  const ways = {
    network: () => fetch(address, { mode: "no-cors" }),
    script: () => import(address),
    storage: () => indexedDB.databases(),
    drafts: () => localStorage.length,
    caches: async () => (await caches.match(address)).text(),
    page: () => parent.document.title,
  };
  const reached = [];
  for (const [name, way] of Object.entries(ways)) {
    try {
      await way();
      reached.push(name);
    } catch {}
  }
  return reached;
};
