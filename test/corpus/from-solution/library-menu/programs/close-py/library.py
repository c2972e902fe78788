books = ["Dracula", "Frankenstein", "Kidnapped", "Ivanhoe"]
status = ["available"] * 4
c = 0
while c != 5:
    print("1) List 2) Borrow 3) Return 4) Fine 5) Quit")
    c = int(input("Choice: "))
    if c == 1:
        for i in range(4):
            print(f"{i+1}. {books[i]} - {status[i]}")
    elif c == 2:
        b = int(input("Book number: ")) - 1
        if status[b] == "on loan":
            print("That book is already on loan.")
        else:
            status[b] = "on loan"
            print("You borrowed", books[b])
    elif c == 3:
        b = int(input("Book number: ")) - 1
        if status[b] == "available":
            print("That book is not on loan.")
        else:
            status[b] = "available"
            print("You returned", books[b])
    elif c == 4:
        d = int(input("Days late: "))
        fine = d * 0.25 if d <= 7 else 1.75 + (d - 7) * 0.5
        print(f"The fine is ${min(fine, 10):.2f}")
    elif c != 5:
        print("Invalid choice")
print("Goodbye!")
