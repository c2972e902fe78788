bag = ["socks", "map", "camera"]

def menu():
  print("\nadd / remove / sort / done")
  c = input("> ")
  if c == "done":
    print(f"{len(bag)} items in the bag")
    return
  if c == "add":
    bag.append(input("item: "))
    print(bag)
  elif c == "sort":
    bag.sort()
    print(bag)
  elif c == "remove":
    i = input("item: ")
    if bag.count(i) == 0: print("no", i, "found")
    else: del bag[bag.index(i)]
    print(bag)
  else:
    print("invalid command")
  menu()

print(bag)
menu()
