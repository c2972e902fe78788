#include<stdio.h>
#include<stdlib.h>
#include<ctype.h>
#include<time.h>
int main(){
    int n,p=0,c=0,comp,user,w;
    char x;
    char names[3][10]={"bear","ninja","hunter"};
    srand(time(0));
    comp=rand()%3;
    printf("Enter wins to take the match: ");
    scanf("%d",&n);
    while(n<1){
        printf("Invalid. Enter wins to take the match: ");
        scanf("%d",&n);
    }
    while(p<n&&c<n){
        printf("Enter b, n or h: ");
        scanf(" %c",&x);
        x=tolower(x);
        if(x=='b')user=0;
        else if(x=='n')user=1;
        else if(x=='h')user=2;
        else{
            printf("Invalid letter\n");
            continue;
        }
        printf("Computer chose %s\n",names[comp]);
        w=(comp-user+3)%3;
        if(w==0)printf("Draw\n");
        else if(w==1)printf("You win the round\n");
        else printf("You lose the round\n");
        printf("You %d Computer %d\n",p,c);
        if(w==1)p++;
        if(w==2)c++;
    }
    if(p>c)printf("You won the match\n");
    else printf("Computer won the match\n");
    return 0;
}
