def isPal(w):
    return w == w[::-1]

ans = "y"
while ans == "y":
    w = input("Give me a word: ")
    n = 0
    for x in w.lower():
        if x in ["a", "e", "i", "o", "u"]:
            n += 1
    print("Backwards:", w[::-1])
    print("Palindrome:", isPal(w))
    print("Vowel count:", n)
    ans = input("Another? (y/n) ")
print("bye")
