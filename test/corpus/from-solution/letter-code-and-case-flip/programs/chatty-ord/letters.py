print("*** ASCII Finder ***")
letter = input("Please give me a letter (a-z or A-Z): ")
num = ord(letter)
if num > 96:
    print("Thats a small letter!")
    num2 = num - 32
else:
    print("Thats a capital letter!")
    num2 = num + 32
print("Its number is " + str(num) + ".")
print("The opposite is " + chr(num2) + " and its number is " + str(num2) + ".")
print("Bye")
