#include <stdio.h>
#include <stdlib.h>
int rej=0;
int ask(char *msg){
    char buf[64],*end;
    while(1){
        printf("%s",msg);
        if(scanf("%63s",buf)!=1) exit(1);
        int v=strtol(buf,&end,10);
        if(*end=='\0') return v;
        printf("Invalid input\n");
        rej++;
    }
}
int main(){
    int x=ask("Numerator: "),y;
    while((y=ask("Denominator: "))==0){ printf("Division by zero is undefined\n"); rej++; }
    printf("Quotient = %.2f (%d rejected)\n",(float)x/y,rej);
    return 0;
}
