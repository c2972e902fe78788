#include <iostream>
#include <string>
using namespace std;
int main(){
    string fn, mn, ln, id;
    cout<<"Your first name: "; cin>>fn;
    cout<<"Your middle name: "; cin>>mn;
    cout<<"Your last name: "; cin>>ln;
    fn[0]=toupper(fn[0]);
    mn[0]=toupper(mn[0]);
    ln[0]=toupper(ln[0]);
    id+=tolower(fn[0]);
    for(int i=0;i<5 && i<ln.length();i++) id+=tolower(ln[i]);
    if(mn=="-"){
        cout<<"Directory: "<<ln<<", "<<fn<<endl;
        cout<<"Initials: "<<fn[0]<<"."<<ln[0]<<"."<<endl;
    }else{
        cout<<"Directory: "<<ln<<", "<<fn<<" "<<mn[0]<<"."<<endl;
        cout<<"Initials: "<<fn[0]<<"."<<mn[0]<<"."<<ln[0]<<"."<<endl;
    }
    cout<<"Login: "<<id<<endl;
}
