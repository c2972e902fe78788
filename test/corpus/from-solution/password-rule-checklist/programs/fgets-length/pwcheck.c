#include <stdio.h>
#include <string.h>
#include <ctype.h>
int main() {
    char pw[64];
    int big=0,small=0,num=0,fails=0;
    printf("Type your password: ");
    fgets(pw,sizeof(pw),stdin);
    for(int i=0;i<strlen(pw);i++){
        if(isupper(pw[i])) big++;
        if(islower(pw[i])) small++;
        if(isdigit(pw[i])) num++;
    }
    if(strlen(pw)<8){ puts("* less than 8 characters"); fails++; }
    if(big<1){ puts("* missing an uppercase letter"); fails++; }
    if(small<1){ puts("* missing a lowercase letter"); fails++; }
    if(num<1){ puts("* missing a digit"); fails++; }
    if(strpbrk(pw,"!@#$%&")==NULL){ puts("* missing a symbol"); fails++; }
    if(fails>0) puts("Invalid password.");
    else puts("Valid password.");
    return 0;
}
