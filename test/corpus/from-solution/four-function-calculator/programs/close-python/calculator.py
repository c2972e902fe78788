print("Simple Calculator")
again = "y"
while again == "y":
    a = float(input("First number: "))
    op = input("Operator (+ - * /): ")
    b = float(input("Second number: "))
    if op == "+":
        print(f"Result: {a + b:.2f}")
    elif op == "-":
        print(f"Result: {a - b:.2f}")
    elif op == "*":
        print(f"Result: {a * b:.2f}")
    elif b == 0:
        print("Error: cannot divide by zero.")
    else:
        print(f"Result: {a / b:.2f}")
    again = input("Another calculation? (y/n): ")
print("Goodbye!")
