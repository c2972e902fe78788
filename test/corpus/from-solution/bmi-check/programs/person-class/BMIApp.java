import java.util.*;
class Person {
  double kg,m;
  double bmi(){ return kg/Math.pow(m,2); }
  String status(){ double b=bmi(); if(b<18.5) return "Underweight"; if(b<25) return "Normal"; if(b<30) return "Overweight"; return "Obese"; }
}
public class BMIApp {
  public static void main(String[] args){
    Scanner in=new Scanner(System.in); ArrayList<Person> all=new ArrayList<>();
    System.out.println("***** BMI CALCULATOR *****");
    do{
      Person p=new Person();
      System.out.print("Enter weight (kilograms): "); p.kg=in.nextDouble();
      while(p.kg<=0){ System.out.print("Invalid weight, re-enter: "); p.kg=in.nextDouble(); }
      System.out.print("Enter height (meters): "); p.m=in.nextDouble();
      while(p.m<=0){ System.out.print("Invalid height, re-enter: "); p.m=in.nextDouble(); }
      all.add(p);
      System.out.printf("At %.1f kg and %.2f m your BMI is %.1f (%s)%n",p.kg,p.m,p.bmi(),p.status());
      System.out.print("Calculate again? y/n ");
    }while(in.next().equalsIgnoreCase("y"));
    System.out.println(all.size()+" BMI(s) calculated. Bye!");
  }
}
