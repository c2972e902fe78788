#include <stdio.h>
int main()
{
    char *a[]={".-","-...","-.-.","-..",".","..-.","--.","....","..",".---","-.-",".-..","--","-.","---",".--.","--.-",".-.","...","-","..-","...-",".--","-..-","-.--","--.."};
    char *d[]={"-----",".----","..---","...--","....-",".....","-....","--...","---..","----."};
    char str[80]; int i,sig=0;
    printf("Input text: ");
    fgets(str,80,stdin);
    for(i=0;str[i]!='\0';i++)
    {
        if(str[i]>='a'&&str[i]<='z'){ printf("%s ",a[str[i]-'a']); sig++; }
        else if(str[i]>='0'&&str[i]<='9'){ printf("%s ",d[str[i]-'0']); sig++; }
        else if(str[i]==' ') printf("/ ");
        else printf("? ");
    }
    printf("\nsignals: %d\n",sig);
}
