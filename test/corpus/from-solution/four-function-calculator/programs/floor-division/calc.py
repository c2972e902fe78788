print("== calculator ==")
done = False
while not done:
    first = float(input("Whats the first number? "))
    sign = input("Choose + - * or / ")
    second = float(input("Whats the second number? "))
    if sign == "/" and second == 0:
        print("Can't divide by zero")
    else:
        if sign == "+":
            result = first + second
        elif sign == "-":
            result = first - second
        elif sign == "*":
            result = first * second
        else:
            result = first // second
        print("Your result is", round(result, 2))
    done = input("Do another one? y/n ") == "n"
print("bye")
