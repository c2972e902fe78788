import random
words="crane plant shore brick mound least".split()
random.shuffle(words)
ans=words[0]
board=[]
print("✨✨ WORD GAME ✨✨")
print("🟩 right spot   🟨 wrong spot   ⬛ not in it")
while True:
    print("\ntype a word 👇")
    w=input().lower()
    if len(w)!=5:
        print("5 letters pls 😅")
        continue
    row=""
    for a,b in zip(w,ans):
        if a==b: row+="🟩"
        elif a in ans: row+="🟨"
        else: row+="⬛"
    board.append(w.upper()+"  "+row)
    for r in board:
        print(r)
    if w==ans:
        print("YAY u got it in",len(board),"/ 4 🥳")
        break
    if len(board)==4:
        print("game over 💀 it was",ans.upper())
        break
