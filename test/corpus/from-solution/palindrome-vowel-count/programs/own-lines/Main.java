import java.util.*;
public class Main
{
  static String flip(String s)
  {
    String r="";
    for(int i=s.length()-1;i>=0;i--) r=r+s.charAt(i);
    return r;
  }
  static int vowels(String s)
  {
    return s.length()-s.replaceAll("[aeiouAEIOU]","").length();
  }
  public static void main(String args[])
  {
    Scanner sc=new Scanner(System.in);
    while(true)
    {
      System.out.println("Enter the string");
      String s=sc.nextLine();
      boolean p=flip(s).equalsIgnoreCase(s);
      System.out.println("Number of vowels:"+vowels(s));
      System.out.println("Reverse of the string is:");
      System.out.println(flip(s));
      System.out.println("Palindrome?"+p);
      System.out.println("Do you want to continue(y/n)");
      if(sc.nextLine().charAt(0)=='n') break;
    }
  }
}
