import java.util.*;
class WordBag {
  ArrayList<String> l;
  WordBag(String s){ l=new ArrayList<>(Arrays.asList(s.split(" "))); }
  String take(){ return l.remove((int)(Math.random()*l.size())); }
}
public class StoryTime {
  static String one(String s){ return new WordBag(s).take(); }
  public static void main(String[] args){
    Scanner sc=new Scanner(System.in);
    System.out.println("This program writes random sentences.\nHow many would you like?");
    int n=sc.nextInt();
    while(n>6||n<=0){ System.out.println(n+" is not between 1 and 6. How many would you like?"); n=sc.nextInt(); }
    int woof=0;
    System.out.println("OK here are your "+n+" sentences:");
    for(int i=1;i<n+1;i++){
      WordBag nouns=new WordBag("boy girl dog town car");
      String s=String.join(" ",one("The A One Some"),nouns.take(),one("drove jumped ran walked"),one("to from over under"),one("the a one some"),nouns.take());
      System.out.println("#"+i+" "+s+".");
      if(s.indexOf("dog")!=-1) woof++;
    }
    System.out.println("Number of sentences about a dog = "+woof+"\nGoodbye!");
  }
}
