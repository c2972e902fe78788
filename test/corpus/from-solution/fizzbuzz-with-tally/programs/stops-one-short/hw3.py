print("FizzBuzz")
limit = int(input("Count to? "))
while limit < 1:
    print("Too low!")
    limit = int(input("Count to? "))

replaced = 0
for number in range(1, limit):
    output = ""
    if (number % 3 == 0): output = output + "Fizz"
    if (number % 5 == 0): output = output + "Buzz"
    if output == "":
        print(number)
    else :
        print(output)
        replaced += 1
print("I replaced " + str(replaced) + " numbers")
