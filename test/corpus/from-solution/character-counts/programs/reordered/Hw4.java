import java.util.*;

public class Hw4 {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("enter a sentance ");
        String t = sc.nextLine().toUpperCase();
        int letters = 0, vowels = 0, nums = 0, blanks = 0;
        for (char c : t.toCharArray()) {
            if (c >= 'A' && c <= 'Z') letters++;
            if (c == 'A' || c == 'E' || c == 'I' || c == 'O' || c == 'U') vowels++;
            if (c >= '0' && c <= '9') nums++;
            if (c == ' ') blanks++;
        }
        System.out.println("constonants - " + (letters - vowels));
        System.out.println("vowles - " + vowels);
        System.out.println("blanks - " + blanks);
        System.out.println("numbers - " + nums);
    }
}
