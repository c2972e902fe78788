items = ["socks", "map", "camera"]
print(items)
while True:
    command = input("Command (add, remove, sort, done): ")
    if command == "done":
        break
    if command == "add":
        items.append(input("Which item? "))
    elif command == "remove":
        item = input("Which item? ")
        if item in items:
            items.remove(item)
        else:
            print(item, "is not in the list.")
    elif command == "sort":
        items.sort()
    else:
        print("Unknown command.")
        continue
    print(items)
print("Items packed:", len(items))
print("Have a good trip!")
