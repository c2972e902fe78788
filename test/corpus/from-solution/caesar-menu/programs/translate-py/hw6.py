import string
def menu():
    print()
    print("----- MENU -----")
    print("[1] encrypt")
    print("[2] decrypt")
    print("[3] exit")
    return int(input("> "))

c = menu()
while c != 3:
    if c == 1 or c == 2:
        words = input("text > ")
        n = int(input("shift by > "))
        r = n if c == 1 else 26 - n
        a, A = string.ascii_lowercase, string.ascii_uppercase
        table = str.maketrans(a + A, a[r:] + a[:r] + A[r:] + A[:r])
        print("before :", words)
        print("key    :", n)
        print("after  :", words.translate(table))
    else:
        print("bad option")
    c = menu()
print("exiting...")
