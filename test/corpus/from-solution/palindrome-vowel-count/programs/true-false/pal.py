while True:
    s=input("word:").lower()
    r=s[::-1]
    v=s.count("a")+s.count("e")+s.count("i")+s.count("o")+s.count("u")
    print("reverse = ",r)
    print("is palindrome = ",s==r)
    print("no. of vowels = ",v)
    if input("again?y/n")=="n":
        break
