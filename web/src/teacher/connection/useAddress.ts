import { useState } from "react";

const key = "pupils-address";

/** The address to give pupils: the likeliest, unless the teacher has found that another works. */
export function useAddress(addresses: string[]): [string | undefined, (address: string) => void] {
  const [chosen, setChosen] = useState(() => sessionStorage.getItem(key));
  const choose = (address: string) => {
    sessionStorage.setItem(key, address);
    setChosen(address);
  };
  return [addresses.find((address) => address === chosen) ?? addresses[0], choose];
}
