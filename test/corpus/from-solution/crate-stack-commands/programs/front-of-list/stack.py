s = []
cmd = input(">>> ")
while cmd != "quit":
    if cmd[:4] == "push":
        x = int(cmd[5:])
        if len(s) < 4:
            s.insert(0, x)
            print(x, "added")
        else:
            print("stack full!!")
    elif cmd == "pop":
        if s == []:
            print("stack empty!!")
        else:
            print(s[0], "removed")
            del s[0]
    elif cmd == "peek":
        if s == []:
            print("stack empty!!")
        else:
            print(s[0])
    elif cmd == "size":
        print(len(s))
    elif cmd == "show":
        if s == []:
            print("stack empty!!")
        else:
            print(s)
    else:
        print("huh? thats not a command")
    cmd = input(">>> ")
