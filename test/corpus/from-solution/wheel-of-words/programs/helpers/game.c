#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
char used[8]; const char*word;
int hidden(void){int n=0;for(int i=0;i<6;i++)if(!strchr(used,word[i]))n++;return n;}
void show(void){printf("Puzzle: ");for(int i=0;i<6;i++)printf("%c ",strchr(used,word[i])?word[i]:'-');printf("\n");}
int main(void){
    const char*bank[]={"garden","banana","tomato","rocket","letter"}; int wheel[]={100,200,500,100,200,500},score=0,left=6;
    srand(time(NULL)); word=bank[rand()%5];
    printf("Guess the word and win points! You get 6 turns.\n");
    while(left-->0&&hidden()){
        char c; int p=wheel[rand()%6],before=hidden();
        show();
        if(used[0])printf("Used letters: %s\n",used);
        printf("This letter is worth %d points\nType a letter:\n",p); scanf(" %c",&c);
        if(strchr(used,c)){printf("You tried '%c' before, turn lost.\n",c);continue;}
        used[strlen(used)]=c;
        int k=before-hidden();
        if(k==0)printf("There is no '%c'.\n",c);
        else{printf("'%c' appears %d time(s) for %d points.\n",c,k,k*p);score+=k*p;}
    }
    if(!hidden())printf("You got the whole word!\n");
    printf("Final score %d\nThe secret word is \"%s\"\n",score,word);
}
