# Exercise 6 - counting triangle

print("Hi! This program prints a triangle of numbers.")
answer = input("Please type how many rows you would like, from 1 to 12: ")
answer = int(answer)
print("Ok, printing " + str(answer) + " rows...")
print("")

number = 1
row = 1
while row <= answer:
    text = ""
    added = 0
    col = 1
    while col <= row:
        text = text + str(number) + "  "
        added = added + number
        number = number + 1
        col = col + 1
    print(text)
    row = row + 1

print("")
print("If you add up the last row you get: ", added)
print("Thats all, bye")
