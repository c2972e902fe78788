def perms(s):
    if len(s)<=1:
        return [s]
    result=[]
    for p in perms(s[1:]):
        for i in range(len(p)+1):
            new=p[:i]+s[0]+p[i:]
            if new not in result: result.append(new)
    return result

word=input("Word: ")
if len(word)>4:
    print("Too long! 4 letters max")
else:
    for x in perms(word):
        print(x)
    print(len(perms(word)),"permutations")
