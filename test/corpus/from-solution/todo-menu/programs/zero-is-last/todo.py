todo = []
while True:
    print("1 Add | 2 List | 3 Complete | 4 Remove | 5 Quit")
    ch = int(input("Option: "))
    if ch == 1:
        todo.append([input("Enter task: "), False])
        print("Added!")
    elif ch == 2:
        if not todo:
            print("No tasks.")
        for i in range(len(todo)):
            print(str(i + 1) + ".", "[x]" if todo[i][1] else "[ ]", todo[i][0])
    elif ch == 3 or ch == 4:
        n = int(input("Task #: "))
        try:
            if ch == 3:
                todo[n - 1][1] = True
                print("Completed!")
            else:
                todo.pop(n - 1)
                print("Removed!")
        except IndexError:
            print("That task doesn't exist.")
    elif ch == 5:
        print("Bye!")
        break
    else:
        print("Invalid option.")
