#include <stdio.h>
#include <ctype.h>
#include <string.h>

int main(void){
    int c, n=0, U=0, L=0, D=0, S=0;
    printf("password: ");
    while((c=getchar())!='\n' && c!=EOF){
        n++;
        if(isupper(c))U=1;
        if(islower(c))L=1;
        if(isdigit(c))D=1;
        if(strchr("!@#$%&",c))S=1;
    }
    printf("n=%d\n",n);
    if(n>=8 && U+L+D+S==4){
        printf("OK, password is valid\n");
        return 0;
    }
    if(n<8) printf("error: too short\n");
    if(!U) printf("error: uppercase letter required\n");
    if(!L) printf("error: lowercase letter required\n");
    if(!D) printf("error: digit required\n");
    if(!S) printf("error: symbol required\n");
    printf("password is invalid\n");
    return 0;
}
