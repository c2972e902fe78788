import java.util.Scanner;
public class NameTag
{
   public static void main(String[] args)
   {
      Scanner keyboard = new Scanner(System.in);
      System.out.println("Welcome to the conferance!");
      System.out.println("What is your first name?");
      String first = keyboard.nextLine();
      System.out.println("Hi " + first + "! What is your middle name? Put - for none.");
      String middle = keyboard.nextLine();
      System.out.println("And your last name?");
      String last = keyboard.nextLine();

      char fi = Character.toUpperCase(first.charAt(0));
      char mi = Character.toUpperCase(middle.charAt(0));
      char li = Character.toUpperCase(last.charAt(0));
      String name = li + last.toLowerCase().substring(1) + ", " + fi + first.toLowerCase().substring(1);
      String init = fi + "." + li + ".";
      if (mi != '-')
      {
         name = name + " " + mi + ".";
         init = fi + "." + mi + "." + li + ".";
      }
      if (last.length() > 5)
         last = last.substring(0, 5);

      System.out.println("In the directory you are:\n  " + name);
      System.out.println("Your initials:\n  " + init);
      System.out.println("Your login:\n  " + (fi + last).toLowerCase());
      System.out.println("Enjoy your day");
   }
}
