import java.util.Scanner;

public class Lab7 {
    public static void main(String[] args) {
        Scanner key = new Scanner(System.in);
        int times = 0, big = 0;
        System.out.print("Enter a sentance: ");
        String str = key.nextLine();
        while (!str.equals("quit")) {
            Scanner words = new Scanner(str);
            int cut = 0;
            System.out.print("The shortend version is ");
            while (words.hasNext()) {
                String w = words.next();
                switch (w) {
                    case "and": System.out.print("&"); cut += 2; break;
                    case "you": System.out.print("u"); cut += 2; break;
                    case "are": System.out.print("r"); cut += 2; break;
                    default:
                        for (int i = 0; i < w.length(); i++) {
                            if (i > 0 && "AEIOUaeiou".indexOf(w.charAt(i)) >= 0) cut++;
                            else System.out.print(w.charAt(i));
                        }
                }
                System.out.print(" ");
            }
            System.out.println("\nCharecters saved " + cut);
            times++;
            big += cut;
            System.out.print("Enter a nother sentance: ");
            str = key.nextLine();
        }
        System.out.println("You did " + times + " sentances");
        System.out.println("Total charecters saved " + big);
    }
}
