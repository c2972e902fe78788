import java.io.*;
public class Validator
{
	public static void main(String args[]) throws IOException
	{
		BufferedReader br=new BufferedReader(new InputStreamReader(System.in));
		System.out.println("Enter the password");
		String s=br.readLine();
		String msg="";
		if(!s.matches(".*[A-Z].*"))
			msg+="Password should have atleast one uppercase letter\n";
		if(!s.matches(".*[a-z].*"))
			msg+="Password should have atleast one lowercase letter\n";
		if(!s.matches(".*\\d.*"))
			msg+="Password should have atleast one digit\n";
		if(!s.matches(".*[!@#$%&].*"))
			msg+="Password should have atleast one special symbol\n";
		if(s.length()<8)
			msg+="Password should have atleast 8 characters\n";
		if(msg.isEmpty())
			System.out.println("Result: valid");
		else
			System.out.print("Result: invalid\n"+msg);
	}
}
