letters = "ABCDEFGHI"
size = int(input("how big? "))
while size not in range(1,10):
    print("no, pick 1 to 9")
    size = int(input("how big? "))
print()
for i in range(1,size+1):
    print(("*"*i).rjust(size))
print()
for i in range(1,size+1):
    half=letters[:i]
    print((half+half[::-1][1:]).center(size*2-1))
print()
if size==1:
    print("*")
else:
    print("*"*size)
    for i in range(size-2):
        print("*"+" "*(size-2)+"*")
    print("*"*size)
