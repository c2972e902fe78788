again = "y"
while again == "y":
    phrase = input("Enter a phrase: ")
    phrase.lower()
    new = ""
    for c in phrase:
        if c.isalnum():
            new += c
    if new == new[::-1]:
        print("Palindrome? yes")
    else:
        print("Palindrome? no")
    again = input("Check another (y/n)? ")
print("Goodbye.")
