crates = []
print("Welcome to the warehouse")
while True:
    words = input("Enter command: ").split()
    if words[0] == "quit":
        print("Bye!")
        break
    elif words[0] == "push":
        if len(crates) >= 4:
            print("Stack is full")
        else:
            crates.append(words[1])
            print("Pushed " + words[1])
    elif words[0] == "size":
        print("Size:", len(crates))
    elif words[0] in ["pop", "peek", "show"] and len(crates) == 0:
        print("Stack is empty")
    elif words[0] == "pop":
        print("Popped " + crates.pop())
    elif words[0] == "peek":
        print("Top: " + crates[len(crates)-1])
    elif words[0] == "show":
        crates.reverse() # top has to be first
        print(" ".join(crates))
    else:
        print("Not a command")
