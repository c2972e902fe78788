#include <stdio.h>
#include <string.h>
char *m[36]={".-","-...","-.-.","-..",".","..-.","--.","....","..",".---","-.-",".-..","--","-.","---",".--.","--.-",".-.","...","-","..-","...-",".--","-..-","-.--","--..",
"-----",".----","..---","...--","....-",".....","-....","--...","---..","----."};
int main(){
    char in[100], out[700]="";
    int i,s=0;
    printf("Message to send: ");
    scanf("%99[^\n]",in);
    printf("len is %d\n",(int)strlen(in));
    for(i=0;i<strlen(in);i++){
        if(in[i]>=97&&in[i]<=122) strcat(out,m[in[i]-97]);
        else if(in[i]>=65&&in[i]<=90) strcat(out,m[in[i]-65]);
        else if(in[i]>=48&&in[i]<=57) strcat(out,m[in[i]-22]);
        else if(in[i]==32) strcat(out,"/");
        else strcat(out,"?");
        strcat(out," ");
    }
    for(i=0;out[i];i++) if(out[i]=='.'||out[i]=='-') s++;
    printf("Morse: %s\nSignals: %d\n",out,s);
}
