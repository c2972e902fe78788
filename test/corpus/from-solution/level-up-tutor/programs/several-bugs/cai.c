#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int get(int lv){ if(lv==1) return rand()%9+1; return rand()%100; }
int main(){
    int lv,op,i,c=0;
    srand(time(NULL));
    do{
        printf("Enter level 1 or 2\n"); scanf("%d",&lv);
        if(lv<1||lv>2) printf("Bad level\n");
    }while(lv<1||lv>2);
    do{
        printf("Enter 1 add, 2 subtract, 3 multiply, 4 mixed\n"); scanf("%d",&op);
        if(op<1||op>4) printf("Bad operation\n");
    }while(op<1||op>4);
    for(i=1;i<8;i++){
        int a=get(lv),b=get(lv),k=op==4?rand()%3+1:op,ans,res;
        if(k==2&&a<b){int t=a;a=b;b=t;}
        res=k==1?a+b:k==2?a-b:a*b;
        printf("%d %c %d = ",a," +-*"[k],b);
        scanf("%d",&ans);
        if(ans==res){printf("Good!\n");c++;}
        else printf("No, the answer is %d\n",ans);
    }
    printf("%d right, %.1f%%\n",c,c*100.0/8);
    if(c>=6) printf("Go to the next level\n");
    else printf("Ask your teacher for help\n");
    return 0;
}
