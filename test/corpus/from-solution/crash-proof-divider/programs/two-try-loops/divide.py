errors = 0
while True:
    try:
        a = int(input("Enter the first number: "))
        break
    except ValueError:
        print("Oops! That was no valid number. Try again...")
        errors+=1
while True:
    try:
        b = int(input("Enter the second number: "))
        ans = a/b
        break
    except ValueError:
        print("Oops! That was no valid number. Try again...")
        errors+=1
    except ZeroDivisionError:
        print("You can't divide by 0!")
        errors+=1
print(f"{a} / {b} = {ans:.2f}")
print("You made",errors,"mistakes")
