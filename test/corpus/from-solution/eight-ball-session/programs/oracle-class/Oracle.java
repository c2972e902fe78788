import java.util.*;

public class Oracle
{
    static Random gen = new Random();
    static String[] replys = {"My sources say no", "Very doubtful", "Ask again later", "Cannot predict now", "It is certain", "Signs point to yes"};

    static String shake()
    {
        return replys[gen.nextInt(replys.length)];
    }

    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int n = 0;
        System.out.println("Hi! I can see the future. Type 'quit' when your done.");
        System.out.println("Please enter a yes or no question:");
        String line = in.nextLine();
        while(!line.toLowerCase().equals("quit"))
        {
            if(line.endsWith("?"))
            {
                System.out.print("Thinking");
                for(int i=0;i<3;i++) System.out.print(" .");
                System.out.println(" \"" + shake() + "\"");
                n++;
            }
            else
                System.out.println("\"" + line + "\" isnt a question.\nTry agian.");
            System.out.println("Please enter a yes or no question:");
            line = in.nextLine();
        }
        System.out.println("Thanks for playing, I answered " + n + (n==1 ? " question." : " questions."));
    }
}
