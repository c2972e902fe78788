#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void praise(){
    switch(rand()%3){
        case 0: printf("Correct, very good!\n"); break;
        case 1: printf("Correct, excelent!\n"); break;
        default: printf("Correct, nice work!\n");
    }
}
void console(int r){
    if(rand()%2) printf("Wrong. Dont give up! ");
    else printf("Wrong. Keep trying. ");
    printf("It is %d\n",r);
}
int main(){
    int n,i,a,b,r,u,ok=0;
    char ops[]="+-*";
    srand(time(NULL));
    printf("Questions: ");
    scanf("%d",&n);
    for(i=0;i<n;i++){
        char c=ops[rand()%3];
        a=1+rand()%9; b=1+rand()%9;
        if(c=='-'&&a<b){int t=a;a=b;b=t;}
        r=c=='+'?a+b:c=='-'?a-b:a*b;
        printf("How much is %d %c %d? ",a,c,b);
        scanf("%d",&u);
        if(u==r){ok++;praise();}
        else console(r);
    }
    printf("%d right, %.1f%%\n",ok,ok*100.0/n);
    return 0;
}
