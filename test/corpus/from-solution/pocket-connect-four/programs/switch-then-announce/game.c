#include <stdio.h>
char a[4][5];
void board(){
    for(int i=0;i<4;i++){
        for(int j=0;j<5;j++) printf("|%c",a[i][j]);
        printf("|\n");
    }
}
int same(char p,char q,char r,char s){ return p!='.'&&p==q&&q==r&&r==s; }
int check(){
    for(int j=0;j<5;j++) if(same(a[0][j],a[1][j],a[2][j],a[3][j])) return 1;
    for(int j=0;j<2;j++){
        for(int i=0;i<4;i++) if(same(a[i][j],a[i][j+1],a[i][j+2],a[i][j+3])) return 1;
        if(same(a[0][j],a[1][j+1],a[2][j+2],a[3][j+3])) return 1;
        if(same(a[3][j],a[2][j+1],a[1][j+2],a[0][j+3])) return 1;
    }
    return 0;
}
int main(){
    int c,n=0;
    char pl='X';
    for(int i=0;i<4;i++) for(int j=0;j<5;j++) a[i][j]='.';
    board();
    while(!check()&&n<20){
        printf("%c, your column: ",pl);
        scanf("%d",&c);
        if(c<1||c>5||a[0][c-1]!='.'){ printf("Invalid move.\n"); continue; }
        int i=3;
        while(a[i][c-1]!='.') i--;
        a[i][c-1]=pl;
        n++;
        board();
        pl=(pl=='X')?'O':'X';
    }
    if(check()) printf("%c wins!\n",pl);
    else printf("Its a draw.\n");
    return 0;
}
