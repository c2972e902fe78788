import java.util.*;
public class Main
{
  public static void main(String[] args)
  {
    Scanner kb = new Scanner(System.in);
    System.out.println("*** ROMAN NUMERAL CONVERTER ***");
    int x = 1;
    while(x != 0)
    {
      System.out.println("Please enter an integer between 1 and 3999, or 0 to exit");
      x = kb.nextInt();
      if(x > 3999) System.out.println("Error: too big!");
      else if(x < 0) System.out.println("Error: the Romans had no negitive numbers!");
      else if(x > 0){
        String s = "";
        for(int i=0;i<x;i++) s = s + "I";
        s = s.replace("IIIII","V").replace("IIII","IV");
        s = s.replace("VV","X").replace("VIV","IX");
        s = s.replace("XXXXX","L").replace("XXXX","XL");
        s = s.replace("LL","C").replace("LXL","XC");
        s = s.replace("CCCCC","D").replace("CCCC","CD");
        s = s.replace("DD","M").replace("DCD","CM");
        System.out.println("Roman numeral: " + s);
      }
    }
    System.out.println("Thanks for using my program");
  }
}
