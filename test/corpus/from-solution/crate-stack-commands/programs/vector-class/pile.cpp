#include <iostream>
#include <vector>
class Pile{
  std::vector<int> v;
public:
  void push(int x){
    if(v.size()<4){ v.push_back(x); std::cout<<"Pushed "<<x<<" (height now "<<v.size()<<")\n"; }
    else std::cout<<"Full\n";
  }
  void pop(){
    if(v.size()==0){std::cout<<"Empty\n";return;}
    std::cout<<"Popped "<<v.back()<<"\n"; v.pop_back();
  }
  void peek(){
    if(v.size()==0){std::cout<<"Empty\n";return;}
    std::cout<<"Top "<<v.back()<<"\n";
  }
  void size(){ std::cout<<"Size "<<v.size()<<"\n"; }
  void show(){
    if(v.size()==0){std::cout<<"Empty\n";return;}
    for(int i=v.size()-1;i>=0;i--) std::cout<<"["<<v[i]<<"]";
    std::cout<<"\n";
  }
};
int main(){
  Pile p; std::string c; int x;
  while(std::cout<<"Command: ", std::cin>>c){
    if(c=="quit") break;
    if(c=="push"){std::cin>>x;p.push(x);}
    else if(c=="pop") p.pop();
    else if(c=="peek") p.peek();
    else if(c=="size") p.size();
    else if(c=="show") p.show();
    else std::cout<<"Invalid\n";
  }
}
