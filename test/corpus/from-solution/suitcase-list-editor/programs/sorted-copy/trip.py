things = ['socks', 'map', 'camera']
print(things)
cmd = input("Command: ")
while cmd != 'done':
    if cmd == 'add':
        things.append(input("Item: "))
        print(things)
    elif cmd == 'remove':
        t = input("Item: ")
        if t not in things:
            print("Not in list")
        else:
            things.remove(t)
        print(things)
    elif cmd == 'sort':
        print(sorted(things))
    else:
        print("Unknown command")
    cmd = input("Command: ")
print("Items packed:", len(things))
