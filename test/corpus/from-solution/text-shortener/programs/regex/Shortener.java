import java.util.Scanner;

public class Shortener {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int n = 0, sum = 0;
        while (true) {
            System.out.println("Enter a message, or quit:");
            String s = console.nextLine();
            if (s.equals("quit")) break;
            String t = "";
            for (String w : s.split(" ")) {
                if (w.equals("and")) t += "& ";
                else if (w.equals("you")) t += "u ";
                else if (w.equals("are")) t += "r ";
                else t += w.charAt(0) + w.substring(1).replaceAll("[aeiouAEIOU]", "") + " ";
            }
            t = t.trim();
            System.out.println("Your shortened message is:");
            System.out.println(t);
            System.out.println("It is " + (s.length() - t.length()) + " characters shorter.\n");
            n++;
            sum += s.length() - t.length();
        }
        System.out.println("Messages processed: " + n);
        System.out.println("Characters saved overall: " + sum);
    }
}
