titles = ["Dracula", "Frankenstein", "Kidnapped", "Ivanhoe"]
while True:
    taken = [False, False, False, False]
    print("MENU: 1 books, 2 borrow, 3 return, 4 fines, 5 exit")
    a = input("What do you want to do? ")
    if a == "1":
        for i, t in enumerate(titles):
            print(i + 1, t, "(taken)" if taken[i] else "(free)")
    elif a == "2":
        i = int(input("which book? ")) - 1
        print("Its taken already" if taken[i] else "Ok here is " + titles[i])
        taken[i] = True
    elif a == "3":
        i = int(input("which book? ")) - 1
        print("Got it back, thanks" if taken[i] else "Nobody took that book")
        taken[i] = False
    elif a == "4":
        d = int(input("days overdue? "))
        print("Please pay $%.2f" % min(10, d * 0.25 + max(0, d - 7) * 0.25))
    else:
        print("See you")
        break
