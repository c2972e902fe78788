#include <iostream>
using namespace std;
string L[26]={".-","-...","-.-.","-..",".","..-.","--.","....","..",".---","-.-",".-..","--","-.","---",".--.","--.-",".-.","...","-","..-","...-",".--","-..-","-.--","--.."};
string D[10]={"-----",".----","..---","...--","....-",".....","-....","--...","---..","----."};
int main(){
	string msg,r;
	int n=0;
	cout<<"Enter your message: ";
	cin>>msg;
	for(int i=0;i<msg.length();i++){
		if(isalpha(msg[i])){ r+=L[toupper(msg[i])-'A']+" "; n+=L[toupper(msg[i])-'A'].length(); }
		else if(isdigit(msg[i])){ r+=D[msg[i]-'0']+" "; n+=D[msg[i]-'0'].length(); }
		else if(msg[i]==' ') r+="/ ";
		else r+="? ";
	}
	cout<<"Translated: "<<r<<endl;
	cout<<"Signal count: "<<n<<endl;
}
