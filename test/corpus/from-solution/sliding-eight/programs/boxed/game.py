import random
def draw(g):
    print("+---+---+---+")
    for row in g:
        print("| " + " | ".join(row) + " |")
        print("+---+---+---+")
def where(x):
    for r in range(3):
        for c in range(3):
            if grid[r][c]==x: return r,c
goal=[list("123"),list("456"),list("78_")]
print("*** 8 PUZZLE ***\nMake it look like this:")
draw(goal)
grid=goal
while grid==goal:
    s=random.sample("12345678_",9)
    grid=[s[:3],s[3:6],s[6:]]
print("Your puzzel:")
draw(grid)
n=0
while grid!=goal:
    t=input("Which number do you wanna move? (0 = give up) ").strip()
    if t=="0": break
    r,c=where(t)
    y,x=where("_")
    if (r,c) in [(y-1,x),(y+1,x),(y,x-1),(y,x+1)]:
        grid[y][x]=t
        grid[r][c]="_"
        n+=1
        print("Moved",t)
    else:
        print("Nope,",t,"isnt next to the gap")
    draw(grid)
if grid==goal: print("YOU SOLVED IT")
good=len([1 for r in range(3) for c in range(3) if grid[r][c]==goal[r][c] and grid[r][c]!="_"])
print("You made",n,"moves and",good,"tiles are in the right spot")
