#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int between(int a,int b){ return a+rand()%(b-a+1); }
void bar(char *n,int hp){
    printf("%-6s %2d ",n,hp);
    for(int i=0;i<hp;i++) putchar('#');
    putchar('\n');
}
int main(){
    int me=20,tr=24,p=2,t=0,ch,d;
    srand(time(NULL));
    while(me>0&&tr>0){
        bar("Hero",me); bar("Troll",tr);
        printf("1=attack 2=potion 3=run\nchoice: ");
        scanf("%d",&ch);
        t++;
        if(ch==1){ d=between(4,9); tr-=d; printf("Troll loses %d health\n",d); }
        else if(ch==2){
            if(p>0){ p--; me+=8; if(me>20) me=20; printf("Potion used\n"); }
            else printf("No potions!\n");
        }
        else{
            if(between(1,2)==2){ printf("You escaped after %d turns\n",t); return 0; }
            printf("Cant escape!\n");
        }
        if(tr>0){ d=between(2,7); me-=d; printf("Hero loses %d health\n",d); }
        printf("\n");
    }
    if(me>0) printf("You won in %d turns\n",t);
    else printf("You lost after %d turns\n",t);
    return 0;
}
